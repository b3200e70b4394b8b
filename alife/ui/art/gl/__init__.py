"""The OpenGL under all the drawing."""
