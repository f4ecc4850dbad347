"""Those who play, well and badly."""
