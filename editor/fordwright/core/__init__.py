"""What every other package needs: errors, limits, frozen containers and caches."""
