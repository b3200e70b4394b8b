"""What passes between creatures: alarms, germs, examples and a pack's projects."""
