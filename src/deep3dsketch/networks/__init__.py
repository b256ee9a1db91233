"""PyTorch modules and their export."""
