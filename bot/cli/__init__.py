"""The `commish` command. Start with `app`, whose table names every command.

To add one, write a function in `commands`, and give it a line in that table. Its parameters become
its options, and its docstring its help. For an action of `bot.service.actions`, the whole of it is:

    def pause(book: BookName = None) -> None:
        '''Stop the clock. Games and deadlines wait.'''
        run_and_show(book, actions.pause)

Give the action its own arguments with `functools.partial`. Raise CommishError to refuse.

Each of these imports only from those below it:

- `commands`: the commands, which `lazy` imports only when they are run.
- `wizard`: the questions of `commish init`.
- `founding`, `importing`, `exhibition`, `matchup`: the longer parts of some commands.
- `books`: opening the book that a command names, and `run_and_show`.
- `display`, `posts`, `files`: results, the status and posts, as they are shown or saved.
- `parameters`, `errors`, `terminal`: shared options, the one error handler, and printing.
"""
