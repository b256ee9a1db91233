"""From a picture file to the ink that a network sees."""
