package model

// Omissions are the parts that a message leaves out, because Discord refuses it with them.
type Omissions struct {
	Files bool
	Names bool // And all other text that members wrote.
}

// Without returns the news for a message that leaves those parts out.
func (n Subject) Without(omit Omissions) Subject {
	if omit.Names {
		n = n.WithoutMembersText()
	}
	n.NoFiles = omit.Files
	return n
}
