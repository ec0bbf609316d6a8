"""The questions of `commish init`. Each answer is tried before it is saved."""
