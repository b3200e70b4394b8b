"""What a world file can script: a scenario of states and goals, and a keeper who teaches by rule."""
