"""Each field of a sheet, declared once: its name, its headings, and how it is read and shown."""
