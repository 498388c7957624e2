package model

// Omissions are the parts that a message leaves out, because Discord refuses it with them.
type Omissions struct {
	Files bool
	Names bool // And all other text that members wrote.
}
