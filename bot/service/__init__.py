"""The commissioner's office: one transaction for every change to a league."""
