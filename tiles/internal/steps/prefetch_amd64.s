#include "go_asm.h"
#include "textflag.h"

// func prefetch(first *outcome, count int)
TEXT ·prefetch(SB), NOSPLIT, $0-16
	MOVQ first+0(FP), AX
	MOVQ count+8(FP), CX

next:
	MOVQ       outcome_word(AX), DX
	PREFETCHT0 (DX)
	ADDQ       $outcome__size, AX
	DECQ       CX
	JG         next
	RET
