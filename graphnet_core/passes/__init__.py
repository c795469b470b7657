"""Graph passes that come with the core. Each rewrites an FX graph and returns how many places it changed."""
