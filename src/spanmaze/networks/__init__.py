"""The general problem: minimum spanning forests of users' own weighted graphs."""
