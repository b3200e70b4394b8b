"""Reading and writing worlds, genomes, eggs and saves. Every file is data, and is checked on the way in."""
