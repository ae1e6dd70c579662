package message

// Category is the type of failure that an error reports. It decides the HTTP status and the exit status.
type Category uint8

// New makes an error of the first category. Each of the others has a function below.
const (
	CategoryBadInput Category = iota
	CategoryNotFound
	CategoryForbidden
	CategoryBusy
	CategoryFault
)

// NotFound is New for a request that names something that does not exist.
func NotFound(id string, args ...any) Message { return New(id, args...).in(CategoryNotFound) }

// Forbidden is New for a request that this caller may not make.
func Forbidden(id string, args ...any) Message { return New(id, args...).in(CategoryForbidden) }

// Busy is New for a request that may work later.
func Busy(id string, args ...any) Message { return New(id, args...).in(CategoryBusy) }

// Fault is New for a failure that the input did not cause, such as damaged records.
func Fault(id string, args ...any) Message { return New(id, args...).in(CategoryFault) }

func (m Message) in(category Category) Message {
	m.Category = category
	return m
}
