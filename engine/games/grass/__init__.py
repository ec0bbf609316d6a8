"""When The Grass Was Real, by Brien Martin and Ted Turocy."""
