"""What is kept between visits, in a way that loses nothing."""
