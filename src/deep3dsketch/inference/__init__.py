"""From ink to a mesh, without PyTorch."""
