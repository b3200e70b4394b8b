"""From conception to death: metabolism, learning, growth and reproduction."""
