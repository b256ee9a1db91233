"""Made-up pages with known answers, from which the reader learns."""
