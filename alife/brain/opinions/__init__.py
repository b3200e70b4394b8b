"""What the keeper would think of an action: a decision tree for each verb, grown from strokes and slaps."""
