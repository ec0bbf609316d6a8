"""Settings, secrets and shipped data."""
