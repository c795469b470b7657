"""Forking, supervising and reporting. Nothing here touches a tensor."""
