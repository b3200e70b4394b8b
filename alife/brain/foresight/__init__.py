"""Looking ahead: what deeds lead to, what it has just seen, and the plans that it makes from those."""
