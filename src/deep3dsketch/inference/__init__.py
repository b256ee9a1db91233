"""From a drawing to a result, without PyTorch."""
