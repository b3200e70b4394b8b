"""The hand as a keeper of individuals: matchmaking, keepsakes, and the marks that its conduct leaves."""
