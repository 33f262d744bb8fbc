// Package content stores bytes in a namespace's Secrets, in immutable pieces that are named after their digest. The hub
// keeps Applications' files and values in it, and a cluster keeps what it has rendered. It does not know what the bytes
// mean, or when they are no longer needed.
package content

import (
	"bytes"
	"compress/gzip"
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
)

const (
	// SecretType is the type of each piece.
	SecretType corev1.SecretType = wheelwright.GroupName + "/content"
	// MaxBytes bounds a Blob. It leaves room for the headers of the largest file tree's archive.
	MaxBytes = 160 << 20

	// pieceSize leaves a Secret, which holds 1 MiB, room for its metadata.
	pieceSize = 768 << 10
	// smallPieceSize takes a link of 64 kbit/s eight seconds. A piece that is cut off is read again from its start.
	smallPieceSize = 64 << 10
	// maxPieces is as many as any release reads.
	maxPieces = MaxBytes/pieceSize + 2
	pieceKey  = "piece"
	// piecesAnnotation counts a blob's pieces, on each of them.
	piecesAnnotation = wheelwright.GroupName + "/pieces"

	digestPrefix = "sha256:"
	namePrefix   = "content-"
)

// Blob is bytes together with their digest.
type Blob struct {
	// Digest covers the salt and the data.
	Digest string
	Data   []byte
	salt   []byte
}

// NewBlob gives the same digest for the same key and data. Whoever lacks the key cannot test a guess of the data against
// the digest, and so cannot guess the names of its pieces either.
func NewBlob(key, data []byte) Blob {
	salter := hmac.New(sha256.New, key)
	salter.Write(data)
	salt := salter.Sum(nil)
	return Blob{Digest: digestOf(salt, data), Data: data, salt: salt}
}

func digestOf(salt, data []byte) string {
	hash := sha256.New()
	hash.Write(salt)
	hash.Write(data)
	return fmt.Sprintf("%s%x", digestPrefix, hash.Sum(nil))
}

// Encode returns the blob in the form that its pieces add up to.
func (b Blob) Encode() []byte {
	var packed bytes.Buffer
	zipper := gzip.NewWriter(&packed)
	// A buffer cannot fail.
	_, _ = zipper.Write(b.salt)
	_, _ = zipper.Write(b.Data)
	_ = zipper.Close()
	return packed.Bytes()
}

// ErrDamaged is about stored bytes that do not have their digest.
var ErrDamaged = errors.New("the stored content does not have its digest")

// Decode is the opposite of Encode. It returns ErrDamaged unless the result has the digest.
func Decode(encoded []byte, digest string) (Blob, error) {
	unzipper, err := gzip.NewReader(bytes.NewReader(encoded))
	if err != nil {
		return Blob{}, ErrDamaged
	}
	plain, err := io.ReadAll(io.LimitReader(unzipper, sha256.Size+MaxBytes))
	if err != nil || len(plain) < sha256.Size {
		return Blob{}, ErrDamaged
	}
	blob := Blob{Digest: digest, salt: plain[:sha256.Size], Data: plain[sha256.Size:]}
	if digestOf(blob.salt, blob.Data) != digest {
		return Blob{}, ErrDamaged
	}
	return blob, nil
}

// PieceName names one of a blob's Secrets. The first has the index 0.
func PieceName(digest string, index int) string {
	return namePrefix + strings.TrimPrefix(digest, digestPrefix) + "-" + strconv.Itoa(index)
}

// DigestOf is the opposite of PieceName. It returns nothing for any other name.
func DigestOf(pieceName string) string {
	rest, isPiece := strings.CutPrefix(pieceName, namePrefix)
	hash, _, _ := strings.Cut(rest, "-")
	if !isPiece || len(hash) != 2*sha256.Size {
		return ""
	}
	return digestPrefix + hash
}

// CountPieces says, from any one piece, how many its blob has.
func CountPieces(piece metav1.Object) int {
	// A count that cannot be read leaves the blob at one piece, and its digest then shows the damage.
	count, _ := strconv.Atoi(piece.GetAnnotations()[piecesAnnotation])
	return min(max(count, 1), maxPieces)
}

// Store is the blobs of one namespace.
type Store struct {
	Secrets corev1client.SecretInterface
	// IsForDownloads has Put write small pieces, as the blobs are read over links that can be slow.
	IsForDownloads bool
}

// Put stores the pieces that are missing, each with the labels, annotations and owners of like.
// It writes the first piece last, so that a blob whose first piece exists has been whole.
func (s Store) Put(ctx context.Context, blob Blob, like metav1.ObjectMeta) error {
	if len(blob.Data) > MaxBytes {
		return fmt.Errorf("the content has more than %d MiB, which is the limit", MaxBytes>>20)
	}
	encoded := blob.Encode()
	size, err := s.pieceSizeFor(ctx, blob.Digest, len(encoded))
	if err != nil {
		return fmt.Errorf("cannot store content: %w", err)
	}
	pieces := slices.Collect(slices.Chunk(encoded, size))
	for index, piece := range slices.Backward(pieces) {
		secret := &corev1.Secret{ObjectMeta: *like.DeepCopy(), Type: SecretType, Immutable: new(true), Data: map[string][]byte{pieceKey: piece}}
		secret.Name = PieceName(blob.Digest, index)
		metav1.SetMetaDataAnnotation(&secret.ObjectMeta, piecesAnnotation, strconv.Itoa(len(pieces)))
		if _, err := s.Secrets.Create(ctx, secret, metav1.CreateOptions{}); err != nil && !apierrors.IsAlreadyExists(err) {
			return fmt.Errorf("cannot store content: %w", withoutName(err, blob.Digest))
		}
	}
	return nil
}

// pieceSizeFor keeps to large pieces where the blob has one already, as an earlier release has written them.
// Pieces of both sizes would not add up.
func (s Store) pieceSizeFor(ctx context.Context, digest string, length int) (int, error) {
	if !s.IsForDownloads || length <= smallPieceSize {
		return pieceSize, nil
	}
	largeCount := divideRoundingUp(length, pieceSize)
	for index := range largeCount {
		piece, err := s.piece(ctx, digest, index)
		if err != nil && !apierrors.IsNotFound(err) {
			return 0, err
		}
		if piece.Count == largeCount {
			return pieceSize, nil
		}
	}
	size := max(smallPieceSize, divideRoundingUp(length, maxPieces))
	if divideRoundingUp(length, size) == largeCount {
		// The count is all that tells the two sizes apart.
		return pieceSize, nil
	}
	return size, nil
}

func divideRoundingUp(a, b int) int { return (a + b - 1) / b }

func (s Store) piece(ctx context.Context, digest string, index int) (Piece, error) {
	secret, err := s.Secrets.Get(ctx, PieceName(digest, index), metav1.GetOptions{})
	if err != nil {
		return Piece{}, withoutName(err, digest)
	}
	return Piece{Count: CountPieces(secret), Data: secret.Data[pieceKey]}, nil
}

// Get reads a blob and checks its digest. If a piece is missing, the error is one of NotFound.
func (s Store) Get(ctx context.Context, digest string) (Blob, error) {
	var encoded []byte
	for index, count := 0, 1; index < count; index++ {
		piece, err := s.piece(ctx, digest, index)
		if err != nil {
			return Blob{}, err
		}
		count = piece.Count
		encoded = append(encoded, piece.Data...)
	}
	return Decode(encoded, digest)
}

// Delete deletes one instance of a piece. One that is gone, or has been stored anew, is no error.
func (s Store) Delete(ctx context.Context, piece metav1.Object) error {
	err := s.Secrets.Delete(ctx, piece.GetName(), *metav1.NewPreconditionDeleteOptions(string(piece.GetUID())))
	if err == nil || apierrors.IsNotFound(err) || apierrors.IsConflict(err) {
		return nil
	}
	return fmt.Errorf("cannot delete content: %w", withoutName(err, DigestOf(piece.GetName())))
}

// Remove deletes all pieces of a blob that nobody else can have stored, and that is not for downloads.
func (s Store) Remove(ctx context.Context, blob Blob) error {
	for index := range divideRoundingUp(len(blob.Encode()), pieceSize) {
		err := s.Secrets.Delete(ctx, PieceName(blob.Digest, index), metav1.DeleteOptions{})
		if err != nil && !apierrors.IsNotFound(err) {
			return fmt.Errorf("cannot delete content: %w", withoutName(err, blob.Digest))
		}
	}
	return nil
}

// namelessError shortens a digest in an error's text. Every cluster can read a blob whose whole digest it learns.
type namelessError struct {
	cause error
	hash  string
}

func withoutName(err error, digest string) error {
	return namelessError{cause: err, hash: strings.TrimPrefix(digest, digestPrefix)}
}

func (e namelessError) Error() string {
	return strings.ReplaceAll(e.cause.Error(), e.hash, fmt.Sprintf("%.12s…", e.hash))
}

func (e namelessError) Unwrap() error { return e.cause }
