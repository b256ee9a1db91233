"""Drawing SVG and PDF. All but `limits` and `isolation` is imported only in a child process, so keep it light."""
