"""Pictures for a phone. Each stays a description (`figures`) until it is about to be sent."""
