"""The newsroom: events in, ranked stories out."""
