"""One file or folder a scene, and the parts that several of them draw."""
