"""From a changed league to the cells that change."""
