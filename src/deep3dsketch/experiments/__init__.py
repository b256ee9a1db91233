"""The paper's experiments: every compared system trained, scored and tabulated."""
