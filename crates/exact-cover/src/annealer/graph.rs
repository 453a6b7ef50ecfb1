//! The graph along which messages pass.
//!
//! Each option belongs to one block. An edge joins a block to another item, and stands for all the block's options that
//! hold that item. In Sudoku a block is a digit in a box, so the digit's places in one row of the box share an edge.
//! With an edge for each option, the box and the row would each count the other's evidence a second time.

use std::ops::Range;

use crate::Matrix;

/// An option and one of its edges, both numbered within their block.
#[derive(Clone, Copy)]
pub(super) struct Link {
    pub(super) option: u32,
    pub(super) edge: u32,
}

/// Its parts of the graph's lists.
pub(super) struct Block {
    pub(super) options: Range<usize>,
    pub(super) edges: Range<usize>,
    pub(super) links: Range<usize>,
}

#[derive(Default)]
pub(super) struct Graph {
    pub(super) blocks: Vec<Block>,
    /// The matrix's options, block by block.
    pub(super) options: Vec<u32>,
    /// The item at the far end of each edge.
    pub(super) edges: Vec<u32>,
    pub(super) links: Vec<Link>,
}

impl Graph {
    pub(super) fn new(matrix: &Matrix, blocks: Range<usize>) -> Self {
        let (mut graph, columns) = (Self::default(), matrix.columns());
        for block in blocks {
            graph.add_block(block as u32, &columns[block], matrix);
        }
        graph
    }

    fn add_block(&mut self, block: u32, options: &[u32], matrix: &Matrix) {
        let (first_option, first_edge, first_link) = (self.options.len(), self.edges.len(), self.links.len());
        self.options.extend(options);
        for (index, &option) in options.iter().enumerate() {
            for &item in matrix.options[option as usize].iter().filter(|&&item| item != block) {
                let edge = self.edges[first_edge..].iter().position(|&known| known == item).unwrap_or_else(|| {
                    self.edges.push(item);
                    self.edges.len() - 1 - first_edge
                });
                self.links.push(Link { option: index as u32, edge: edge as u32 });
            }
        }
        self.blocks.push(Block {
            options: first_option..self.options.len(),
            edges: first_edge..self.edges.len(),
            links: first_link..self.links.len(),
        });
    }
}
