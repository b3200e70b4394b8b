"""Following the evolution of a world as it runs, with no folder. Nothing here changes a world."""
