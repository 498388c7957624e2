package main

import (
	"strconv"

	"github.com/xuri/excelize/v2"
)

// fillIn picks from the drop-downs of a saved round, table by table. It takes the
// choices by their place in the list, from 1, and begins again when they run out.
func (s *scene) fillIn(args []string) {
	book, err := excelize.OpenFile(s.MkAbs(args[0]))
	s.Check(err)
	round, picks := book.GetSheetName(0), args[1:]
	dropDowns, err := book.GetDataValidations(round)
	s.Check(err)
	choices, err := book.GetRows("Choices")
	s.Check(err)
	for table, dropDown := range dropDowns {
		_, row, err := excelize.SplitCellName(dropDown.Sqref)
		s.Check(err)
		pick, err := strconv.Atoi(picks[table%len(picks)])
		s.Check(err)
		s.Check(book.SetCellStr(round, dropDown.Sqref, choices[row-1][pick-1]))
	}
	s.Check(book.Save())
	s.Check(book.Close())
}
