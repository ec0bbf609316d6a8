"""The handbook's rules. League, tables and dice go in; events come out."""
