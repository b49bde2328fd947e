dialect: spirv

constraints:
  ReadPipe: {summary: a read-only pipe, is: "!spirv.pipe<ReadOnly>"}
  WritePipe: {summary: a write-only pipe, is: "!spirv.pipe<WriteOnly>"}
  OneWayPipe: {summary: a read-only or write-only pipe, anyOf: [ReadPipe, WritePipe]}
  AnyPipe: {summary: a pipe, type: Pipe, examples: ["!spirv.pipe<ReadOnly>"]}
  PipeStorage: {summary: a pipe's storage, is: "!spirv.pipe_storage"}
  ReserveId: {summary: a reservation, is: "!spirv.reserve_id"}

families:
  PipeAccess:
    availability: {capabilities: [Pipes]}

ops:
  ReadPipe:
    family: PipeAccess
    opcode: 274
    summary: Takes a packet from a pipe, giving 0, or a negative number if it is empty.
    arguments: {pipe: ReadPipe, pointer: GenericPointer, packet_size: Integer32, packet_alignment: Integer32}
    results: {result: Integer32}
  WritePipe:
    family: PipeAccess
    opcode: 275
    summary: Puts a packet into a pipe, giving 0, or a negative number if it is full.
    arguments: {pipe: WritePipe, pointer: GenericPointer, packet_size: Integer32, packet_alignment: Integer32}
    results: {result: Integer32}
  ReservedReadPipe:
    family: PipeAccess
    opcode: 276
    summary: Reads the packet at an index within a reservation.
    arguments:
      pipe: ReadPipe
      reserve_id: ReserveId
      index: Integer32
      pointer: GenericPointer
      packet_size: Integer32
      packet_alignment: Integer32
    results: {result: Integer32}
  ReservedWritePipe:
    family: PipeAccess
    opcode: 277
    summary: Writes the packet at an index within a reservation.
    arguments:
      pipe: WritePipe
      reserve_id: ReserveId
      index: Integer32
      pointer: GenericPointer
      packet_size: Integer32
      packet_alignment: Integer32
    results: {result: Integer32}
  ReserveReadPipePackets:
    family: PipeAccess
    opcode: 278
    summary: Reserves packets of a pipe for reading.
    arguments: {pipe: ReadPipe, num_packets: Integer32, packet_size: Integer32, packet_alignment: Integer32}
    results: {result: ReserveId}
  ReserveWritePipePackets:
    family: PipeAccess
    opcode: 279
    summary: Reserves room in a pipe for writing.
    arguments: {pipe: WritePipe, num_packets: Integer32, packet_size: Integer32, packet_alignment: Integer32}
    results: {result: ReserveId}
  CommitReadPipe:
    family: PipeAccess
    opcode: 280
    summary: Ends a reservation whose packets have all been read.
    arguments: {pipe: ReadPipe, reserve_id: ReserveId, packet_size: Integer32, packet_alignment: Integer32}
  CommitWritePipe:
    family: PipeAccess
    opcode: 281
    summary: Ends a reservation whose packets have all been written.
    arguments: {pipe: WritePipe, reserve_id: ReserveId, packet_size: Integer32, packet_alignment: Integer32}
  IsValidReserveId:
    family: PipeAccess
    opcode: 282
    summary: Tests whether a reservation succeeded.
    arguments: {reserve_id: ReserveId}
    results: {result: Bool}
  GetNumPipePackets:
    family: PipeAccess
    opcode: 283
    summary: Counts the packets now in a pipe.
    arguments: {pipe: OneWayPipe, packet_size: Integer32, packet_alignment: Integer32}
    results: {result: Integer32}
  GetMaxPipePackets:
    family: PipeAccess
    opcode: 284
    summary: Gives the number of packets that a pipe can hold.
    arguments: {pipe: OneWayPipe, packet_size: Integer32, packet_alignment: Integer32}
    results: {result: Integer32}
  GroupReserveReadPipePackets:
    family: PipeAccess
    opcode: 285
    summary: Reserves packets for reading, once for a whole group.
    arguments:
      execution_scope: ScopeAttr
      pipe: ReadPipe
      num_packets: Integer32
      packet_size: Integer32
      packet_alignment: Integer32
    results: {result: ReserveId}
  GroupReserveWritePipePackets:
    family: PipeAccess
    opcode: 286
    summary: Reserves room for writing, once for a whole group.
    arguments:
      execution_scope: ScopeAttr
      pipe: WritePipe
      num_packets: Integer32
      packet_size: Integer32
      packet_alignment: Integer32
    results: {result: ReserveId}
  GroupCommitReadPipe:
    family: PipeAccess
    opcode: 287
    summary: Ends a group's reservation for reading.
    arguments:
      execution_scope: ScopeAttr
      pipe: ReadPipe
      reserve_id: ReserveId
      packet_size: Integer32
      packet_alignment: Integer32
  GroupCommitWritePipe:
    family: PipeAccess
    opcode: 288
    summary: Ends a group's reservation for writing.
    arguments:
      execution_scope: ScopeAttr
      pipe: WritePipe
      reserve_id: ReserveId
      packet_size: Integer32
      packet_alignment: Integer32
  CreatePipeFromPipeStorage:
    family: PipeAccess
    opcode: 324
    summary: Opens one end of a pipe on its storage.
    availability: {minVersion: "1.1", capabilities: [PipeStorage]}
    arguments: {pipe_storage: PipeStorage}
    results: {result: AnyPipe}
