"""The brain: concepts learnt from the body, opinions learnt from the hand, and the choice between options."""
