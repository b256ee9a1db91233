"""Drawing on the model: edits as data, the tools that carry them out, and the file that keeps the work."""
