// Vertical dominoes fill the bottom two rows, and horizontal ones the top row.
package main

import "fmt"

func main() {
	var digits string
	fmt.Scan(&digits)
	vertical, horizontal := 0, 0
	for _, digit := range digits {
		if digit == '0' {
			fmt.Println(3, vertical%4+1)
			vertical++
		} else {
			fmt.Println(1, horizontal%2*2+1)
			horizontal++
		}
	}
}
