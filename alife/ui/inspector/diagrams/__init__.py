"""The maps, tables and plots that the inspector's panels draw."""
