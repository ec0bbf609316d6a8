"""Settings, secrets and the data that ships with the program.

`settings` holds a league's own settings, and `environment` the secrets, which never enter a league.
`steps` names the steps of the year and `errors` the errors that users see. `data` reads the TOML
files in this package, `names` supplies names for invented people, and `lazy` puts off slow imports.

Start with `settings`.
"""
