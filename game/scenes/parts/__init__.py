"""What several scenes draw or open."""
