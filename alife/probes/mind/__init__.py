"""What a brain holds, and why it chose as it did."""
