//! Measures the heap and the stack.

use core::alloc::{GlobalAlloc, Layout};
use core::mem::MaybeUninit;
use core::sync::atomic::AtomicUsize;
use core::sync::atomic::Ordering::Relaxed;

use embedded_alloc::LlffHeap;

const HEAP_BYTES: usize = 128 * 1024;
const STACK_WORDS: usize = 8 * 1024;
const PAINT: u32 = 0xc0de_7113;

struct Metered {
    heap: LlffHeap,
    peak: AtomicUsize,
}

// SAFETY: both calls are passed on unchanged.
unsafe impl GlobalAlloc for Metered {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let block = unsafe { self.heap.alloc(layout) };
        self.peak.store(self.peak.load(Relaxed).max(self.heap.used()), Relaxed);
        block
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { self.heap.dealloc(block, layout) }
    }
}

#[global_allocator]
static HEAP: Metered = Metered { heap: LlffHeap::empty(), peak: AtomicUsize::new(0) };

pub fn heap_peak() -> usize {
    HEAP.peak.load(Relaxed)
}

/// The top of the painted stack.
pub struct Stack(*mut u32);

/// Sets up the heap, and paints the unused stack. Call it once.
#[inline(always)]
pub fn start() -> Stack {
    static mut MEMORY: MaybeUninit<[u8; HEAP_BYTES]> = MaybeUninit::uninit();
    // SAFETY: nothing else uses this memory, and nothing has allocated yet.
    unsafe { HEAP.heap.init(&raw mut MEMORY as usize, HEAP_BYTES) };
    let top = cortex_m::register::msp::read() as *mut u32;
    for depth in 16..STACK_WORDS {
        // SAFETY: no interrupt is enabled, so the RAM below the stack pointer is free.
        unsafe { top.sub(depth).write_volatile(PAINT) };
    }
    Stack(top)
}

impl Stack {
    /// The bytes down to the deepest word that has lost its paint.
    pub fn peak(&self) -> usize {
        // SAFETY: these are the words that were painted.
        let is_used = |&depth: &usize| unsafe { self.0.sub(depth).read_volatile() } != PAINT;
        4 * (16..STACK_WORDS).rfind(is_used).unwrap_or(0)
    }
}
