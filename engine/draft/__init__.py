"""A new league's draft (2.1.4, Appendix D)."""
