package store

import "tictactoe/internal/model"

// Post is the name by which the transcripts know a post.
type Post = model.Post
