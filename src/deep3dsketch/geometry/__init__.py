"""The frame, the camera, voxels, and mesh files."""
