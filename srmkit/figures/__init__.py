"""Plots: layers of data become one scene, which is drawn in the terminal or as SVG."""
