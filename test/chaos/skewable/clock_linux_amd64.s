#include "textflag.h"

GLOBL realClock<>(SB), NOPTR, $8
GLOBL seconds<>(SB), NOPTR, $8

// func hookClock(offset *byte)
TEXT ·hookClock(SB), NOSPLIT, $0-8
	MOVQ offset+0(FP), AX
	MOVQ AX, seconds<>(SB)
	MOVQ runtime·vdsoClockgettimeSym(SB), AX
	MOVQ AX, realClock<>(SB)
	LEAQ skewedClock<>(SB), AX
	MOVQ AX, runtime·vdsoClockgettimeSym(SB)
	RET

// skewedClock is clock_gettime in the C convention: DI has the clock, of which 0 is the wall clock, and SI the result.
TEXT skewedClock<>(SB), NOSPLIT|NOFRAME, $0-0
	PUSHQ DI
	PUSHQ SI
	PUSHQ CX // Keeps the stack aligned.
	MOVQ  realClock<>(SB), AX
	CALL  AX
	POPQ  CX
	POPQ  SI
	POPQ  DI
	TESTL DI, DI
	JNE   done
	MOVQ  seconds<>(SB), CX
	MOVQ  (CX), CX
	ADDQ  CX, (SI)

done:
	RET
