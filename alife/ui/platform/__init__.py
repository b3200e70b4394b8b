"""What differs from one desktop to the next: windows, the event loop, imgui's glue, fonts, sound and settings."""
